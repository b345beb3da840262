import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as e,b as f,c as g,e as h,i,k as j,l as k,o as p,p as q,q as r,r as s,t,u,v}from"./chunk-EXCGXTAI.js";import{h as d}from"./chunk-B6XC7CJ4.js";import{b as l}from"./chunk-GE344T7G.js";
import"./chunk-AIHU4OAT.js";import"./chunk-B5PQL5CI.js";import{a as o}from"./chunk-WYWPZX42.js";import{b as m,c as n}from"./chunk-QHN4Z7N6.js";import"./chunk-K6YDZPFY.js";
import"./chunk-Y36I3H6E.js";import"./chunk-I5SMBYGR.js";import"./chunk-3SRK22WY.js";import"./chunk-CQJLVUDK.js";import"./chunk-VOE6FGZK.js";import"./chunk-LHWI25TR.js";
import"./chunk-XXK3CXZO.js";import"./chunk-FNQZTA2S.js";import"./chunk-X3AWQ24T.js";import"./chunk-T3EPH3WG.js";import"./chunk-YRSGTKHT.js";import"./chunk-JZAEDY2U.js";
import"./chunk-RVJMEL3M.js";import"./chunk-HRA7GNBF.js";import"./chunk-LI7OL7P7.js";import{e as b,h as c}from"./chunk-BBCCYHAP.js";import"./chunk-D6LVVMMW.js";import{a}from"./chunk-RIQ4M3MM.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,l as SpecError,o as compare,u as describeShard,b as formatHash,n as hashImages,g as importNeuralHash,r as init,s as merge,m as openHasher,e as readHistory,d as readResults,f as recordRun,
p as renderHtml,h as renderJUnit,i as renderMarkdown,j as renderTerminal,k as renderTrend,q as run,t as runShard,c as similarity,v as transformImage};
