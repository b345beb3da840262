import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{c as a,d as b,e as c,f as d,g as e}from"./chunk-7XJFLFQU.js";import"./chunk-EO3GJZVV.js";import"./chunk-ZXF2XQ2G.js";import"./chunk-U4WHGSF7.js";import"./chunk-CQJLVUDK.js";
import"./chunk-VOE6FGZK.js";import"./chunk-GEZNCT5L.js";import"./chunk-Q2MVGZ7H.js";import"./chunk-Q6ZUMBXR.js";import"./chunk-YRSGTKHT.js";import"./chunk-GG6NHVQC.js";
import"./chunk-C4PCV6SA.js";import"./chunk-LI7OL7P7.js";import"./chunk-BBCCYHAP.js";import"./chunk-22EOE5YD.js";import"./chunk-RIQ4M3MM.js";import"./chunk-RMSYMMWM.js";
import"./chunk-EOWDN356.js";export{e as parseChain,d as parseSpec,a as readSpec,b as readSpecText,c as saysPrivate};
