import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-WYWPZX42.js";import"./chunk-QHN4Z7N6.js";import"./chunk-K6YDZPFY.js";import"./chunk-Y36I3H6E.js";import"./chunk-XXK3CXZO.js";import"./chunk-FNQZTA2S.js";
import"./chunk-X3AWQ24T.js";import"./chunk-T3EPH3WG.js";import"./chunk-RVJMEL3M.js";import"./chunk-HRA7GNBF.js";import"./chunk-LI7OL7P7.js";import"./chunk-BBCCYHAP.js";
import"./chunk-D6LVVMMW.js";import"./chunk-RIQ4M3MM.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as compare};
