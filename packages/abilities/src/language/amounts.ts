import { defineAmount } from "./phrase.ts";

export const AMOUNTS = [
  defineAmount("their damage", (_self, _gaps, _other, target) => target.damage),
  defineAmount("their HP", (_self, _gaps, _other, target) => target.hp),
  defineAmount("its HP", (self) => self.hp),
];
