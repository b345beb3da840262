import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as q,c as r,d as s,e as t,g as u,h as v}from"./chunk-QNVN3JVQ.js";import{a as k,b as l}from"./chunk-O5ZCQCEX.js";import{d as m}from"./chunk-C4HSWHLA.js";import"./chunk-KBKYYWM2.js";
import{a as n}from"./chunk-XVKIP5U7.js";import{a as o}from"./chunk-3HWOU5I2.js";import"./chunk-XDBHR467.js";import"./chunk-KKLGU4K5.js";import{k as p}from"./chunk-BS4J4FGV.js";
import{b,d as c}from"./chunk-U6NGX2UH.js";import{a as f}from"./chunk-DXSPQINM.js";import"./chunk-BOJNYCAO.js";import"./chunk-KQSZJJDJ.js";import{b as g}from"./chunk-U564LQAG.js";
import"./chunk-WZJ2KQ62.js";import"./chunk-X37L2KTR.js";import"./chunk-YRSGTKHT.js";import"./chunk-LWAMIYKY.js";import{a as j}from"./chunk-6QWUJ2JM.js";import{b as h,c as i}from"./chunk-7GFGAYXD.js";
import"./chunk-CVSZAPQ3.js";import"./chunk-ON2ZH6VT.js";import"./chunk-GLWT66J5.js";import"./chunk-5OSBI7LB.js";import"./chunk-AB6P3IWY.js";import"./chunk-7IRB33JA.js";
import"./chunk-B2UTKUKH.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-3JTJIZW7.js";import"./chunk-OKSGRPEG.js";import"./chunk-L6KT73VW.js";
import"./chunk-VOTPS6M6.js";import"./chunk-AYD2Y5KK.js";import"./chunk-TMV4ZZNU.js";import"./chunk-5TLWRJHT.js";import"./chunk-PLEPJIQ3.js";import"./chunk-7BIN3YBL.js";
import"./chunk-SD6KJL2D.js";import"./chunk-3CWN2AHC.js";import"./chunk-KNKA7U5M.js";import"./chunk-IZHWECDE.js";import{m as d,p as e}from"./chunk-SPVTPANV.js";import"./chunk-ZIELCALL.js";
import{j as a}from"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,g as SpecError,j as compare,t as describeShard,d as formatHash,i as hashImages,v as importNeuralHash,q as init,r as merge,h as openHasher,b as readHistory,f as readResults,c as recordRun,
l as renderHtml,n as renderJUnit,m as renderMarkdown,o as renderTerminal,k as renderTrend,p as run,s as runShard,e as similarity,u as transformImage};
