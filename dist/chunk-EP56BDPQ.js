import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c,d}from"./chunk-C55FKTRM.js";import"./chunk-74VW2YAY.js";import"./chunk-PTRDDGIT.js";import"./chunk-EOWDN356.js";export{a as presetNames,c as presetSummary,b as presetText,d as unknownPreset};
