import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{e as a,f as b,g as c,h as d,i as e}from"./chunk-7I664PPW.js";import"./chunk-WZJ2KQ62.js";import"./chunk-QIYEIPZ6.js";import"./chunk-YRSGTKHT.js";import"./chunk-LWAMIYKY.js";
import"./chunk-GLWT66J5.js";import"./chunk-GUE2GH2J.js";import"./chunk-ZMY3VBX2.js";import"./chunk-CHMULSCZ.js";import"./chunk-JQ73S7BL.js";import"./chunk-KNCBKGBE.js";
import"./chunk-7BIN3YBL.js";import"./chunk-MWBYEUAO.js";import"./chunk-EHRZWAEY.js";import"./chunk-KNKA7U5M.js";import"./chunk-VOINLMS5.js";import"./chunk-BEJCXIFN.js";
import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{e as parseChain,d as parseSpec,a as readSpec,b as readSpecText,c as saysPrivate};
