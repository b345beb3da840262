import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as e,b as f,c as g,e as h,i,k as j,l as k,p,q,r,s,u as t,v as u,w as v}from"./chunk-7TQZYEO4.js";import{i as d}from"./chunk-JQ5FXOQJ.js";import{e as l}from"./chunk-6DJBO3EJ.js";
import"./chunk-3KL46RTF.js";import"./chunk-C55FKTRM.js";import{a as o}from"./chunk-EE7GWY7A.js";import{b as m,c as n}from"./chunk-5IPC3DIK.js";import"./chunk-YIAUMDEE.js";
import"./chunk-74VW2YAY.js";import"./chunk-R6D25UMB.js";import"./chunk-TGNZ2OMH.js";import"./chunk-CQJLVUDK.js";import"./chunk-VOE6FGZK.js";import"./chunk-KBQLG6G5.js";
import"./chunk-EISPJ3HG.js";import"./chunk-NRQP6YRH.js";import"./chunk-J3UBDYBX.js";import"./chunk-ENAASDAD.js";import"./chunk-YRSGTKHT.js";import"./chunk-6R4BHMRX.js";
import"./chunk-RVJMEL3M.js";import"./chunk-QUIQXEQG.js";import"./chunk-S7A2NC5F.js";import"./chunk-HAKUPUGV.js";import"./chunk-GAOVCWKL.js";import{e as b,h as c}from"./chunk-2WIBGGCN.js";
import"./chunk-PTRDDGIT.js";import{a}from"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,l as SpecError,o as compare,u as describeShard,b as formatHash,n as hashImages,g as importNeuralHash,r as init,s as merge,m as openHasher,e as readHistory,d as readResults,f as recordRun,
p as renderHtml,h as renderJUnit,i as renderMarkdown,j as renderTerminal,k as renderTrend,q as run,t as runShard,c as similarity,v as transformImage};
