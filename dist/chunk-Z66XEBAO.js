import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-IBVESKNH.js";import"./chunk-KPHIN4UN.js";import"./chunk-2OUM6SP5.js";import"./chunk-GPUO6ECZ.js";import"./chunk-GLWT66J5.js";import"./chunk-IXRFAG7M.js";
import"./chunk-HIY46WSF.js";import"./chunk-U7P2HGEO.js";import"./chunk-CQ5CHJ67.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";
import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import"./chunk-WJ22OXQ4.js";import"./chunk-OODRVDUL.js";
import"./chunk-VEULCV6E.js";import"./chunk-PSH3M5WJ.js";import"./chunk-RALLVPMR.js";import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";import"./chunk-IRU67M2C.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{c as hashImages,a as nameOf,b as openHasher};
