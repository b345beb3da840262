import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{l as a}from"./chunk-PLSNMIK5.js";import"./chunk-KBKYYWM2.js";import"./chunk-5CA3PXMU.js";import"./chunk-LQCOD2HA.js";import"./chunk-JF3NNH2Q.js";import"./chunk-QLUCHBDC.js";
import"./chunk-7I664PPW.js";import"./chunk-WZJ2KQ62.js";import"./chunk-QIYEIPZ6.js";import"./chunk-YRSGTKHT.js";import"./chunk-LWAMIYKY.js";import"./chunk-BLGLMIVY.js";
import"./chunk-GLWT66J5.js";import"./chunk-B2UTKUKH.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-T3CORHQB.js";import"./chunk-ZMY3VBX2.js";
import"./chunk-CHMULSCZ.js";import"./chunk-4JJR6BLA.js";import"./chunk-JQ73S7BL.js";import"./chunk-KNCBKGBE.js";import"./chunk-7BIN3YBL.js";import"./chunk-MWBYEUAO.js";
import"./chunk-EHRZWAEY.js";import"./chunk-KNKA7U5M.js";import"./chunk-VOINLMS5.js";import"./chunk-BEJCXIFN.js";import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as renderHtml};
