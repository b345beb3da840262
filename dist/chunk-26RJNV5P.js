import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{f as a,g as b,h as c,i as d,j as e}from"./chunk-P2UEZ2RC.js";import"./chunk-LHLZPVRH.js";import"./chunk-ZXF2XQ2G.js";import"./chunk-U4WHGSF7.js";import"./chunk-CQJLVUDK.js";
import"./chunk-VOE6FGZK.js";import"./chunk-2KPRJ5VO.js";import"./chunk-5SYQ6NQJ.js";import"./chunk-ENAASDAD.js";import"./chunk-YRSGTKHT.js";import"./chunk-XITSCQFU.js";
import"./chunk-S7A2NC5F.js";import"./chunk-GAOVCWKL.js";import"./chunk-2WIBGGCN.js";import"./chunk-22EOE5YD.js";import"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";
import"./chunk-EOWDN356.js";export{e as parseChain,d as parseSpec,a as readSpec,b as readSpecText,c as saysPrivate};
