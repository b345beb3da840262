import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-T42AXN62.js";import"./chunk-UYJCB2ID.js";import"./chunk-I4YFTZWP.js";import"./chunk-U4WHGSF7.js";import"./chunk-P7FYZ3US.js";import"./chunk-FNQZTA2S.js";
import"./chunk-XPKBTJSJ.js";import"./chunk-Q6ZUMBXR.js";import"./chunk-RVJMEL3M.js";import"./chunk-GG6NHVQC.js";import"./chunk-LI7OL7P7.js";import"./chunk-BBCCYHAP.js";
import"./chunk-22EOE5YD.js";import"./chunk-RIQ4M3MM.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as compare};
