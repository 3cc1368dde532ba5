import { library } from "../../tsup.base.ts";

export default { ...library("check-worker"), dts: false };
