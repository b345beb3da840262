import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{d as a,e as b}from"./chunk-REOUKM34.js";import"./chunk-KBKYYWM2.js";import"./chunk-5CA3PXMU.js";import"./chunk-LQCOD2HA.js";import"./chunk-QLUCHBDC.js";import"./chunk-QIYEIPZ6.js";
import"./chunk-IXRFAG7M.js";import"./chunk-T3CORHQB.js";import"./chunk-CHMULSCZ.js";import"./chunk-KNCBKGBE.js";import"./chunk-7BIN3YBL.js";import"./chunk-EHRZWAEY.js";
import"./chunk-KNKA7U5M.js";import"./chunk-VOINLMS5.js";import"./chunk-BEJCXIFN.js";import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{b as renderError,a as renderMarkdown};
