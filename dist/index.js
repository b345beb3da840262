import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as p,c as q,d as r,e as s,g as t,h as u,i as v,j as w}from"./chunk-7VIWVFJH.js";import{b as e,d as f,l as k}from"./chunk-GNLGS7KP.js";import{e as l}from"./chunk-XICK4TYW.js";
import{a as m}from"./chunk-UE3ID5QV.js";import{a as n}from"./chunk-OV6LVTJH.js";import"./chunk-TEAKKECJ.js";import"./chunk-7AABV5Z3.js";import{l as o}from"./chunk-OIOQX67P.js";
import"./chunk-XCR7YIQY.js";import"./chunk-IGLTL4TW.js";import"./chunk-SO4YSOUS.js";import"./chunk-KDUGMS4F.js";import"./chunk-ESHCXQM5.js";import"./chunk-HPQZGKED.js";
import{o as d}from"./chunk-CZ5G373B.js";import"./chunk-CGRLZ3MK.js";import"./chunk-H2ETWSGF.js";import{c as g}from"./chunk-WKJLTVBX.js";import"./chunk-4ERVKAQT.js";import"./chunk-E55EAA25.js";
import"./chunk-YRSGTKHT.js";import"./chunk-DPOX65YT.js";import"./chunk-XEXXZ7GE.js";import"./chunk-LWAMIYKY.js";import{a as j}from"./chunk-RQFNTCPC.js";import{b as h,c as i}from"./chunk-3BUC32JT.js";
import"./chunk-KPHIN4UN.js";import"./chunk-AAMWQ2IX.js";import"./chunk-YJK53ONZ.js";import"./chunk-GLWT66J5.js";import"./chunk-EKW4ID63.js";import"./chunk-KJB55Y5K.js";
import"./chunk-ZMAWBXHV.js";import"./chunk-QBJAJYHT.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-QH7VFK4K.js";import"./chunk-U2D6E5E4.js";
import"./chunk-YJKLNAWR.js";import"./chunk-SSPLV6VH.js";import"./chunk-FZ44KUML.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";
import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import{a as b,e as c}from"./chunk-2KZMPFXA.js";import"./chunk-I7JCHBWW.js";
import"./chunk-VEULCV6E.js";import"./chunk-BF7ICFF2.js";import"./chunk-RALLVPMR.js";import"./chunk-WXQLSIVM.js";import"./chunk-2YCM2K3L.js";import{k as a}from"./chunk-IRU67M2C.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,g as SpecError,j as compare,s as describeShard,b as formatHash,i as hashImages,u as importNeuralHash,p as init,q as merge,h as openHasher,f as readHistory,d as readResults,e as recordRun,
k as renderHtml,m as renderJUnit,l as renderMarkdown,n as renderTerminal,w as renderTrend,v as renderTrendHtml,o as run,r as runShard,c as similarity,t as transformImage};
