import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c,d}from"./chunk-LWAMIYKY.js";import"./chunk-GLWT66J5.js";import"./chunk-TVE5SGZT.js";import"./chunk-EOWDN356.js";export{a as presetNames,c as presetSummary,b as presetText,d as unknownPreset};
