import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{e as a,f as b,g as c,h as d,i as e,j as f,k as g,l as h}from"./chunk-77MB3IQC.js";import"./chunk-KJJCYMFH.js";import"./chunk-MPTNRIGI.js";import"./chunk-H2ETWSGF.js";import"./chunk-YRSGTKHT.js";
import"./chunk-3ENT3HGY.js";import"./chunk-XEXXZ7GE.js";import"./chunk-GPUO6ECZ.js";import"./chunk-GLWT66J5.js";import"./chunk-IXRFAG7M.js";import"./chunk-VWRRCU2Z.js";
import"./chunk-U2D6E5E4.js";import"./chunk-CQ5CHJ67.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";import"./chunk-JG6GLIDP.js";
import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import"./chunk-WJ22OXQ4.js";import"./chunk-OODRVDUL.js";import"./chunk-VEULCV6E.js";
import"./chunk-PSH3M5WJ.js";import"./chunk-RALLVPMR.js";import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";import"./chunk-IRU67M2C.js";import"./chunk-TVE5SGZT.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as entryFile,h as ifUnreadable,e as lastPassed,d as readEntries,g as readSummary,b as resultsFile,f as sourceOf,c as summaryFile};
