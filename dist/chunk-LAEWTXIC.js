import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{l as a}from"./chunk-BXZO3M2K.js";import"./chunk-NHWUAYGU.js";import"./chunk-IGLTL4TW.js";import"./chunk-REPY2R76.js";import"./chunk-C4ZMCJXD.js";import"./chunk-HN75QS4Z.js";
import"./chunk-ALIK4OWV.js";import"./chunk-2WZIXJD5.js";import"./chunk-O4NJT2FH.js";import"./chunk-H2ETWSGF.js";import"./chunk-OUXT2LHX.js";import"./chunk-A3PQ4NGA.js";
import"./chunk-E55EAA25.js";import"./chunk-YRSGTKHT.js";import"./chunk-D5U6O6ZS.js";import"./chunk-XEXXZ7GE.js";import"./chunk-LWAMIYKY.js";import"./chunk-KPHIN4UN.js";
import"./chunk-44QYY2XH.js";import"./chunk-FNALFXDT.js";import"./chunk-GLWT66J5.js";import"./chunk-DKYJUVHG.js";import"./chunk-ZMAWBXHV.js";import"./chunk-QBJAJYHT.js";
import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-DNLT75T6.js";import"./chunk-U2D6E5E4.js";import"./chunk-AGCYXPLX.js";import"./chunk-4YLGQZI4.js";
import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";
import"./chunk-GJ4EZRKU.js";import"./chunk-YDKMUVU7.js";import"./chunk-SK5THGUL.js";import"./chunk-VEULCV6E.js";import"./chunk-BF7ICFF2.js";import"./chunk-RALLVPMR.js";
import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";import"./chunk-IRU67M2C.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as run};
