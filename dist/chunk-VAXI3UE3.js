import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{d as a,e as b}from"./chunk-VUZL3AS5.js";import"./chunk-KBKYYWM2.js";import"./chunk-2L6BHBS5.js";import"./chunk-GPLIVGDO.js";import"./chunk-B7LPXJ3F.js";import"./chunk-OKD26ZQ4.js";
import"./chunk-IXRFAG7M.js";import"./chunk-T3CORHQB.js";import"./chunk-L6KT73VW.js";import"./chunk-Q4JTKZYF.js";import"./chunk-7BIN3YBL.js";import"./chunk-WLQCH3TA.js";
import"./chunk-KNKA7U5M.js";import"./chunk-CTCDGLFP.js";import"./chunk-NGNAF5I2.js";import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{b as renderError,a as renderMarkdown};
