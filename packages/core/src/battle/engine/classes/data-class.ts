// A class that adds no code to Animal, only numbers and declared traits, is a data class. Battles make all their animals
// from one shared class, since V8 slows down with each shape of object that it meets, and a sheet has hundreds.
import type { Animal, AnimalClass } from "../../plugin-api/animal.ts";
import { animalPrototype, fighterOf } from "./link.ts";

type Class = abstract new () => Animal;

const dataClasses = new WeakSet<Class>();
const OWN_PROTOTYPE = Symbol("own prototype");

export function isDataClass(Class: Class): boolean {
  return dataClasses.has(Class);
}

/** A subclass that adds nothing. It is a data class if `Base` is one. */
export function emptySubclass(Base: Class): Class {
  abstract class Subclass extends Base {}
  if (isDataClass(Base)) dataClasses.add(Subclass);
  return Subclass;
}

/** The class that data classes extend. `instanceof` works on them as if their animals were their own. */
export function dataBase(Base: Class): Class {
  abstract class Data extends Base {
    static override [Symbol.hasInstance](value: unknown): boolean {
      const own = ownPrototype(value);
      return own === (this.prototype as object) || Function.prototype[Symbol.hasInstance].call(this, own ?? value);
    }
  }
  dataClasses.add(Data);
  return Data;
}

/** For an animal of the shared class, the prototype of the data class that it stands for. */
export function ownPrototype(value: unknown): Record<symbol, unknown> | undefined {
  return (value as Record<symbol, Record<symbol, unknown>> | null | undefined)?.[OWN_PROTOTYPE];
}

let shared: AnimalClass | undefined;

export function sharedClass(intercept: (Class: AnimalClass) => AnimalClass): AnimalClass {
  if (shared) return shared;
  const prototypeOf = (animal: Animal): Animal => fighterOf(animal).breed.Class.prototype as Animal;
  shared = intercept(animalPrototype?.constructor as AnimalClass);
  Object.defineProperties(shared.prototype, {
    [OWN_PROTOTYPE]: {
      get(this: Animal) {
        return prototypeOf(this);
      },
    },
    constructor: {
      get(this: Animal) {
        return prototypeOf(this).constructor;
      },
    },
  });
  return shared;
}
