import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{k as a}from"./chunk-BS4J4FGV.js";import"./chunk-U6NGX2UH.js";import"./chunk-DXSPQINM.js";import"./chunk-BOJNYCAO.js";import"./chunk-KQSZJJDJ.js";import"./chunk-U564LQAG.js";
import"./chunk-WZJ2KQ62.js";import"./chunk-X37L2KTR.js";import"./chunk-YRSGTKHT.js";import"./chunk-LWAMIYKY.js";import"./chunk-CVSZAPQ3.js";import"./chunk-ON2ZH6VT.js";
import"./chunk-GLWT66J5.js";import"./chunk-5OSBI7LB.js";import"./chunk-7IRB33JA.js";import"./chunk-B2UTKUKH.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";
import"./chunk-3JTJIZW7.js";import"./chunk-OKSGRPEG.js";import"./chunk-L6KT73VW.js";import"./chunk-AYD2Y5KK.js";import"./chunk-TMV4ZZNU.js";import"./chunk-5TLWRJHT.js";
import"./chunk-PLEPJIQ3.js";import"./chunk-7BIN3YBL.js";import"./chunk-SD6KJL2D.js";import"./chunk-3CWN2AHC.js";import"./chunk-KNKA7U5M.js";import"./chunk-IZHWECDE.js";
import"./chunk-SPVTPANV.js";import"./chunk-ZIELCALL.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as run};
