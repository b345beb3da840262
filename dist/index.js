import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as p,c as q,d as r,e as s,g as t,h as u,i as v,j as w}from"./chunk-AAAUF2HK.js";import{b as e,d as f,l as k}from"./chunk-QRMGQEUK.js";import{e as l}from"./chunk-FVTFKK7F.js";
import{a as m}from"./chunk-4JYCLFRK.js";import{a as n}from"./chunk-JR6HG252.js";import"./chunk-5R7OOB5F.js";import"./chunk-KJKAKWDL.js";import{l as o}from"./chunk-NDQSGOGM.js";
import"./chunk-NHWUAYGU.js";import"./chunk-IGLTL4TW.js";import"./chunk-ZLJ5BL5A.js";import"./chunk-OJNBW24G.js";import"./chunk-52O6R4OM.js";import"./chunk-77MB3IQC.js";
import{o as d}from"./chunk-KJJCYMFH.js";import"./chunk-MPTNRIGI.js";import"./chunk-H2ETWSGF.js";import{c as g}from"./chunk-APKD3FAS.js";import"./chunk-UGY3OA77.js";import"./chunk-E55EAA25.js";
import"./chunk-YRSGTKHT.js";import"./chunk-3ENT3HGY.js";import"./chunk-XEXXZ7GE.js";import"./chunk-LWAMIYKY.js";import{a as j}from"./chunk-X74PSWFA.js";import{b as h,c as i}from"./chunk-IBVESKNH.js";
import"./chunk-KPHIN4UN.js";import"./chunk-2OUM6SP5.js";import"./chunk-GPUO6ECZ.js";import"./chunk-GLWT66J5.js";import"./chunk-EKW4ID63.js";import"./chunk-2YICFZWV.js";
import"./chunk-ZMAWBXHV.js";import"./chunk-QBJAJYHT.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-VWRRCU2Z.js";import"./chunk-U2D6E5E4.js";
import"./chunk-HIY46WSF.js";import"./chunk-U7P2HGEO.js";import"./chunk-CQ5CHJ67.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";
import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import{a as b,e as c}from"./chunk-WJ22OXQ4.js";import"./chunk-OODRVDUL.js";
import"./chunk-VEULCV6E.js";import"./chunk-PSH3M5WJ.js";import"./chunk-RALLVPMR.js";import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";import{k as a}from"./chunk-IRU67M2C.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,g as SpecError,j as compare,s as describeShard,b as formatHash,i as hashImages,u as importNeuralHash,p as init,q as merge,h as openHasher,f as readHistory,d as readResults,e as recordRun,
k as renderHtml,m as renderJUnit,l as renderMarkdown,n as renderTerminal,w as renderTrend,v as renderTrendHtml,o as run,r as runShard,c as similarity,t as transformImage};
