import { factions } from "./factions/index.ts";
import { fae } from "./fae/index.ts";
import { setTable } from "./table/index.ts";

setTable(fae, factions);
