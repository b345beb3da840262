import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{c as p,d as q,f as r,g as s,h as t,j as u,k as v}from"./chunk-GF3QQN7B.js";import{a as b,c,k,l}from"./chunk-BVPEFFGE.js";import{d as m}from"./chunk-VUZL3AS5.js";import"./chunk-KBKYYWM2.js";
import{a as n}from"./chunk-BX5EVJIM.js";import{a as o}from"./chunk-VGVU3CXV.js";import"./chunk-2L6BHBS5.js";import"./chunk-GPLIVGDO.js";import{a as f}from"./chunk-DXNYLVJE.js";
import"./chunk-7ZLEFHFR.js";import"./chunk-B7LPXJ3F.js";import{b as g}from"./chunk-6OR5CKZB.js";import"./chunk-WZJ2KQ62.js";import"./chunk-OKD26ZQ4.js";import"./chunk-YRSGTKHT.js";
import"./chunk-LWAMIYKY.js";import{a as j}from"./chunk-7WQU7A7O.js";import{c as h,d as i}from"./chunk-DPHTF7E3.js";import"./chunk-WLYARX2C.js";import"./chunk-GLWT66J5.js";
import"./chunk-5OSBI7LB.js";import"./chunk-TYEZL7XZ.js";import"./chunk-B2UTKUKH.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-T3CORHQB.js";
import"./chunk-OE6BHI4V.js";import"./chunk-L6KT73VW.js";import"./chunk-J6VVZDGS.js";import"./chunk-XMEHL4NN.js";import"./chunk-NV2KKFTB.js";import"./chunk-Q4JTKZYF.js";
import"./chunk-7BIN3YBL.js";import"./chunk-ZQOUNHHT.js";import"./chunk-WLQCH3TA.js";import"./chunk-KNKA7U5M.js";import"./chunk-CTCDGLFP.js";import{m as d,p as e}from"./chunk-NGNAF5I2.js";
import"./chunk-H3NI3HNZ.js";import{j as a}from"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,g as SpecError,j as compare,t as describeShard,d as formatHash,i as hashImages,v as importNeuralHash,q as init,r as merge,h as openHasher,b as readHistory,f as readResults,c as recordRun,
l as renderHtml,n as renderJUnit,m as renderMarkdown,o as renderTerminal,k as renderTrend,p as run,s as runShard,e as similarity,u as transformImage};
