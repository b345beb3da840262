import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{c as a,d as b,e as c,f as d,g as e}from"./chunk-GE344T7G.js";import"./chunk-AIHU4OAT.js";import"./chunk-B5PQL5CI.js";import"./chunk-Y36I3H6E.js";import"./chunk-CQJLVUDK.js";
import"./chunk-VOE6FGZK.js";import"./chunk-LHWI25TR.js";import"./chunk-X3AWQ24T.js";import"./chunk-T3EPH3WG.js";import"./chunk-YRSGTKHT.js";import"./chunk-HRA7GNBF.js";
import"./chunk-LI7OL7P7.js";import"./chunk-BBCCYHAP.js";import"./chunk-D6LVVMMW.js";import"./chunk-RIQ4M3MM.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{e as parseChain,d as parseSpec,a as readSpec,b as readSpecText,c as saysPrivate};
