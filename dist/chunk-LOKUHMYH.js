import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{b as a,c as b,d as c,e as d}from"./chunk-I65FV7IU.js";import"./chunk-D6LVVMMW.js";import"./chunk-EOWDN356.js";export{a as presetNames,c as presetSummary,b as presetText,d as unknownPreset};
