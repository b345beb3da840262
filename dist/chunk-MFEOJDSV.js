import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{f as a,g as b,h as c,i as d,j as e}from"./chunk-6DJBO3EJ.js";import"./chunk-3KL46RTF.js";import"./chunk-C55FKTRM.js";import"./chunk-74VW2YAY.js";import"./chunk-CQJLVUDK.js";
import"./chunk-VOE6FGZK.js";import"./chunk-KBQLG6G5.js";import"./chunk-J3UBDYBX.js";import"./chunk-ENAASDAD.js";import"./chunk-YRSGTKHT.js";import"./chunk-QUIQXEQG.js";
import"./chunk-S7A2NC5F.js";import"./chunk-GAOVCWKL.js";import"./chunk-2WIBGGCN.js";import"./chunk-PTRDDGIT.js";import"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";
import"./chunk-EOWDN356.js";export{e as parseChain,d as parseSpec,a as readSpec,b as readSpecText,c as saysPrivate};
