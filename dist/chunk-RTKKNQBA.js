import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{l as a}from"./chunk-BVPEFFGE.js";import"./chunk-KBKYYWM2.js";import"./chunk-2L6BHBS5.js";import"./chunk-GPLIVGDO.js";import"./chunk-7ZLEFHFR.js";import"./chunk-B7LPXJ3F.js";
import"./chunk-6OR5CKZB.js";import"./chunk-WZJ2KQ62.js";import"./chunk-OKD26ZQ4.js";import"./chunk-YRSGTKHT.js";import"./chunk-LWAMIYKY.js";import"./chunk-WLYARX2C.js";
import"./chunk-GLWT66J5.js";import"./chunk-B2UTKUKH.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-T3CORHQB.js";import"./chunk-OE6BHI4V.js";
import"./chunk-L6KT73VW.js";import"./chunk-XMEHL4NN.js";import"./chunk-NV2KKFTB.js";import"./chunk-Q4JTKZYF.js";import"./chunk-7BIN3YBL.js";import"./chunk-ZQOUNHHT.js";
import"./chunk-WLQCH3TA.js";import"./chunk-KNKA7U5M.js";import"./chunk-CTCDGLFP.js";import"./chunk-NGNAF5I2.js";import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as renderHtml};
