import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c,d}from"./chunk-B5PQL5CI.js";import"./chunk-Y36I3H6E.js";import"./chunk-D6LVVMMW.js";import"./chunk-EOWDN356.js";export{a as presetNames,c as presetSummary,b as presetText,d as unknownPreset};
