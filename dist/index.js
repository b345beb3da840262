import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{c as p,d as q,f as r,g as s,h as t,j as u,k as v}from"./chunk-D7M3EJ6Z.js";import{a as b,c,k,l}from"./chunk-PLSNMIK5.js";import{d as m}from"./chunk-REOUKM34.js";import"./chunk-KBKYYWM2.js";
import{a as n}from"./chunk-OTG6Y7VA.js";import{a as o}from"./chunk-LHOVDZWU.js";import"./chunk-5CA3PXMU.js";import"./chunk-LQCOD2HA.js";import{a as d}from"./chunk-AWOVJNG2.js";
import"./chunk-JF3NNH2Q.js";import"./chunk-QLUCHBDC.js";import{b as g}from"./chunk-7I664PPW.js";import"./chunk-WZJ2KQ62.js";import"./chunk-QIYEIPZ6.js";import"./chunk-YRSGTKHT.js";
import"./chunk-LWAMIYKY.js";import{a as j}from"./chunk-VCVJBEAO.js";import{c as h,d as i}from"./chunk-WDDT32MR.js";import"./chunk-BLGLMIVY.js";import"./chunk-GLWT66J5.js";
import"./chunk-5OSBI7LB.js";import"./chunk-ZPYNIBOM.js";import"./chunk-B2UTKUKH.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-T3CORHQB.js";
import"./chunk-ZMY3VBX2.js";import"./chunk-CHMULSCZ.js";import"./chunk-66PG37WN.js";import"./chunk-4JJR6BLA.js";import"./chunk-JQ73S7BL.js";import"./chunk-KNCBKGBE.js";
import"./chunk-7BIN3YBL.js";import"./chunk-MWBYEUAO.js";import"./chunk-EHRZWAEY.js";import"./chunk-KNKA7U5M.js";import"./chunk-VOINLMS5.js";import{m as e,p as f}from"./chunk-BEJCXIFN.js";
import"./chunk-H3NI3HNZ.js";import{j as a}from"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,g as SpecError,j as compare,t as describeShard,e as formatHash,i as hashImages,v as importNeuralHash,q as init,r as merge,h as openHasher,b as readHistory,d as readResults,c as recordRun,
l as renderHtml,n as renderJUnit,m as renderMarkdown,o as renderTerminal,k as renderTrend,p as run,s as runShard,f as similarity,u as transformImage};
