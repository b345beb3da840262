import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{f as a,g as b,h as c,i as d,j as e}from"./chunk-APKD3FAS.js";import"./chunk-UGY3OA77.js";import"./chunk-E55EAA25.js";import"./chunk-YRSGTKHT.js";import"./chunk-3ENT3HGY.js";
import"./chunk-XEXXZ7GE.js";import"./chunk-LWAMIYKY.js";import"./chunk-GLWT66J5.js";import"./chunk-GUE2GH2J.js";import"./chunk-CQ5CHJ67.js";import"./chunk-HPF4OA7Z.js";
import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";
import"./chunk-WJ22OXQ4.js";import"./chunk-OODRVDUL.js";import"./chunk-VEULCV6E.js";import"./chunk-PSH3M5WJ.js";import"./chunk-RALLVPMR.js";import"./chunk-IOB4YRCL.js";
import"./chunk-2YCM2K3L.js";import"./chunk-IRU67M2C.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{e as parseChain,d as parseSpec,a as readSpec,b as readSpecText,c as saysPrivate};
