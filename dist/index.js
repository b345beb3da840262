import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as e,b as f,c as g,e as h,i,k as j,l as k,o as p,p as q,q as r,r as s,t,u,v}from"./chunk-B3OW3K6A.js";import{i as d}from"./chunk-HYRMZS5T.js";import{e as l}from"./chunk-IUQ3J6XP.js";
import"./chunk-3KL46RTF.js";import"./chunk-C55FKTRM.js";import{a as o}from"./chunk-OSKLZIR7.js";import{b as m,c as n}from"./chunk-5LPM7RFG.js";import"./chunk-PVA4HHZM.js";
import"./chunk-74VW2YAY.js";import"./chunk-R6D25UMB.js";import"./chunk-TGNZ2OMH.js";import"./chunk-CQJLVUDK.js";import"./chunk-VOE6FGZK.js";import"./chunk-JVFVTTZK.js";
import"./chunk-DM4VIXZL.js";import"./chunk-NRQP6YRH.js";import"./chunk-NINKGUO5.js";import"./chunk-ENAASDAD.js";import"./chunk-YRSGTKHT.js";import"./chunk-6R4BHMRX.js";
import"./chunk-RVJMEL3M.js";import"./chunk-QUIQXEQG.js";import"./chunk-S7A2NC5F.js";import"./chunk-HAKUPUGV.js";import"./chunk-GAOVCWKL.js";import{e as b,h as c}from"./chunk-2WIBGGCN.js";
import"./chunk-PTRDDGIT.js";import{a}from"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,l as SpecError,o as compare,u as describeShard,b as formatHash,n as hashImages,g as importNeuralHash,r as init,s as merge,m as openHasher,e as readHistory,d as readResults,f as recordRun,
p as renderHtml,h as renderJUnit,i as renderMarkdown,j as renderTerminal,k as renderTrend,q as run,t as runShard,c as similarity,v as transformImage};
