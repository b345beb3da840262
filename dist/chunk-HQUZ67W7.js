import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-5LPM7RFG.js";import"./chunk-PVA4HHZM.js";import"./chunk-74VW2YAY.js";import"./chunk-DM4VIXZL.js";import"./chunk-NRQP6YRH.js";import"./chunk-NINKGUO5.js";
import"./chunk-ENAASDAD.js";import"./chunk-RVJMEL3M.js";import"./chunk-QUIQXEQG.js";import"./chunk-S7A2NC5F.js";import"./chunk-GAOVCWKL.js";import"./chunk-2WIBGGCN.js";
import"./chunk-PTRDDGIT.js";import"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{c as hashImages,a as nameOf,b as openHasher};
