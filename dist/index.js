import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as e,b as f,c as g,e as h,i,k as j,l as k,o as p,p as q,q as r,r as s,t,u,v}from"./chunk-U4TIG56I.js";import{h as d}from"./chunk-ZUEHDT7S.js";import{b as l}from"./chunk-7XJFLFQU.js";
import"./chunk-EO3GJZVV.js";import"./chunk-ZXF2XQ2G.js";import{a as o}from"./chunk-2DHFVL6K.js";import{b as m,c as n}from"./chunk-UXTS7OQ5.js";import"./chunk-T4APMJJD.js";
import"./chunk-U4WHGSF7.js";import"./chunk-I5SMBYGR.js";import"./chunk-TGNZ2OMH.js";import"./chunk-CQJLVUDK.js";import"./chunk-VOE6FGZK.js";import"./chunk-GEZNCT5L.js";
import"./chunk-DWDLW3IF.js";import"./chunk-CPFV6LAD.js";import"./chunk-Q2MVGZ7H.js";import"./chunk-Q6ZUMBXR.js";import"./chunk-YRSGTKHT.js";import"./chunk-S73VYRO5.js";
import"./chunk-RVJMEL3M.js";import"./chunk-GG6NHVQC.js";import"./chunk-C4PCV6SA.js";import"./chunk-LI7OL7P7.js";import{e as b,h as c}from"./chunk-BBCCYHAP.js";import"./chunk-22EOE5YD.js";
import{a}from"./chunk-RIQ4M3MM.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,l as SpecError,o as compare,u as describeShard,b as formatHash,n as hashImages,g as importNeuralHash,r as init,s as merge,m as openHasher,e as readHistory,d as readResults,f as recordRun,
p as renderHtml,h as renderJUnit,i as renderMarkdown,j as renderTerminal,k as renderTrend,q as run,t as runShard,c as similarity,v as transformImage};
