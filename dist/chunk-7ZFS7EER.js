import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-7GFGAYXD.js";import"./chunk-CVSZAPQ3.js";import"./chunk-ON2ZH6VT.js";import"./chunk-GLWT66J5.js";import"./chunk-IXRFAG7M.js";import"./chunk-VOTPS6M6.js";
import"./chunk-AYD2Y5KK.js";import"./chunk-TMV4ZZNU.js";import"./chunk-5TLWRJHT.js";import"./chunk-PLEPJIQ3.js";import"./chunk-7BIN3YBL.js";import"./chunk-SD6KJL2D.js";
import"./chunk-3CWN2AHC.js";import"./chunk-KNKA7U5M.js";import"./chunk-IZHWECDE.js";import"./chunk-SPVTPANV.js";import"./chunk-ZIELCALL.js";import"./chunk-JQVSOES3.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{c as hashImages,a as nameOf,b as openHasher};
