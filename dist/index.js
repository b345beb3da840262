import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a as p,c as q,d as r,e as s,g as t,h as u,i as v,j as w}from"./chunk-VRLI2L5H.js";import{b as e,d as f,l as k}from"./chunk-HU4LYMJD.js";import{e as l}from"./chunk-XJTO2SF2.js";
import{a as m}from"./chunk-76GWJXXC.js";import{a as n}from"./chunk-AYBIPBTE.js";import"./chunk-TFVUHRE7.js";import"./chunk-4Y6CDJGR.js";import{l as o}from"./chunk-BXZO3M2K.js";
import"./chunk-NHWUAYGU.js";import"./chunk-IGLTL4TW.js";import"./chunk-REPY2R76.js";import"./chunk-C4ZMCJXD.js";import"./chunk-HN75QS4Z.js";import"./chunk-ALIK4OWV.js";
import{o as d}from"./chunk-2WZIXJD5.js";import"./chunk-O4NJT2FH.js";import"./chunk-H2ETWSGF.js";import{c as g}from"./chunk-OUXT2LHX.js";import"./chunk-A3PQ4NGA.js";import"./chunk-E55EAA25.js";
import"./chunk-YRSGTKHT.js";import"./chunk-D5U6O6ZS.js";import"./chunk-XEXXZ7GE.js";import"./chunk-LWAMIYKY.js";import{a as j}from"./chunk-NEMQZXGT.js";import{b as h,c as i}from"./chunk-4HIN6OYJ.js";
import"./chunk-KPHIN4UN.js";import"./chunk-44QYY2XH.js";import"./chunk-FNALFXDT.js";import"./chunk-GLWT66J5.js";import"./chunk-EKW4ID63.js";import"./chunk-DKYJUVHG.js";
import"./chunk-ZMAWBXHV.js";import"./chunk-QBJAJYHT.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-DNLT75T6.js";import"./chunk-U2D6E5E4.js";
import"./chunk-UGQEFVXK.js";import"./chunk-AGCYXPLX.js";import"./chunk-4YLGQZI4.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";
import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import{a as b,e as c}from"./chunk-YDKMUVU7.js";import"./chunk-SK5THGUL.js";
import"./chunk-VEULCV6E.js";import"./chunk-BF7ICFF2.js";import"./chunk-RALLVPMR.js";import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";import{k as a}from"./chunk-IRU67M2C.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as HashproofError,g as SpecError,j as compare,s as describeShard,b as formatHash,i as hashImages,u as importNeuralHash,p as init,q as merge,h as openHasher,f as readHistory,d as readResults,e as recordRun,
k as renderHtml,m as renderJUnit,l as renderMarkdown,n as renderTerminal,w as renderTrend,v as renderTrendHtml,o as run,r as runShard,c as similarity,t as transformImage};
