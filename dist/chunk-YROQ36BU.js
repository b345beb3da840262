import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-6OR5CKZB.js";import"./chunk-WZJ2KQ62.js";import"./chunk-OKD26ZQ4.js";import"./chunk-YRSGTKHT.js";import"./chunk-LWAMIYKY.js";
import"./chunk-GLWT66J5.js";import"./chunk-GUE2GH2J.js";import"./chunk-OE6BHI4V.js";import"./chunk-L6KT73VW.js";import"./chunk-NV2KKFTB.js";import"./chunk-Q4JTKZYF.js";
import"./chunk-7BIN3YBL.js";import"./chunk-ZQOUNHHT.js";import"./chunk-WLQCH3TA.js";import"./chunk-KNKA7U5M.js";import"./chunk-CTCDGLFP.js";import"./chunk-NGNAF5I2.js";
import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{e as parseChain,d as parseSpec,a as readSpec,b as readSpecText,c as saysPrivate};
