import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c,d}from"./chunk-ZXF2XQ2G.js";import"./chunk-U4WHGSF7.js";import"./chunk-22EOE5YD.js";import"./chunk-EOWDN356.js";export{a as presetNames,c as presetSummary,b as presetText,d as unknownPreset};
