import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as e,b as f,c as g,e as h,i,k as j,l as k,o as p,p as q,q as r,r as s,t,u,v}from"./chunk-LT5FUW3P.js";import{i as d}from"./chunk-QOFWRTNX.js";import{e as l}from"./chunk-P2UEZ2RC.js";
import"./chunk-LHLZPVRH.js";import"./chunk-ZXF2XQ2G.js";import{a as o}from"./chunk-QSAMGG3P.js";import{b as m,c as n}from"./chunk-QRC5AOPE.js";import"./chunk-XLIJI6ZP.js";
import"./chunk-U4WHGSF7.js";import"./chunk-R6D25UMB.js";import"./chunk-TGNZ2OMH.js";import"./chunk-CQJLVUDK.js";import"./chunk-VOE6FGZK.js";import"./chunk-2KPRJ5VO.js";
import"./chunk-6TU5Q4TK.js";import"./chunk-NRQP6YRH.js";import"./chunk-5SYQ6NQJ.js";import"./chunk-ENAASDAD.js";import"./chunk-YRSGTKHT.js";import"./chunk-J2IIQPOK.js";
import"./chunk-RVJMEL3M.js";import"./chunk-XITSCQFU.js";import"./chunk-S7A2NC5F.js";import"./chunk-YDMBK6XT.js";import"./chunk-GAOVCWKL.js";import{e as b,h as c}from"./chunk-2WIBGGCN.js";
import"./chunk-22EOE5YD.js";import{a}from"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,l as SpecError,o as compare,u as describeShard,b as formatHash,n as hashImages,g as importNeuralHash,r as init,s as merge,m as openHasher,e as readHistory,d as readResults,f as recordRun,
p as renderHtml,h as renderJUnit,i as renderMarkdown,j as renderTerminal,k as renderTrend,q as run,t as runShard,c as similarity,v as transformImage};
