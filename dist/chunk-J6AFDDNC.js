import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-VCVJBEAO.js";import"./chunk-WDDT32MR.js";import"./chunk-BLGLMIVY.js";import"./chunk-GLWT66J5.js";import"./chunk-IXRFAG7M.js";import"./chunk-66PG37WN.js";
import"./chunk-4JJR6BLA.js";import"./chunk-JQ73S7BL.js";import"./chunk-KNCBKGBE.js";import"./chunk-7BIN3YBL.js";import"./chunk-MWBYEUAO.js";import"./chunk-EHRZWAEY.js";
import"./chunk-KNKA7U5M.js";import"./chunk-VOINLMS5.js";import"./chunk-BEJCXIFN.js";import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as compare};
