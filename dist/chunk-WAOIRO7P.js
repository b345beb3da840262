import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-NEMQZXGT.js";import"./chunk-4HIN6OYJ.js";import"./chunk-KPHIN4UN.js";import"./chunk-44QYY2XH.js";import"./chunk-FNALFXDT.js";import"./chunk-GLWT66J5.js";
import"./chunk-IXRFAG7M.js";import"./chunk-UGQEFVXK.js";import"./chunk-AGCYXPLX.js";import"./chunk-4YLGQZI4.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";
import"./chunk-N3NJNTOW.js";import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import"./chunk-YDKMUVU7.js";
import"./chunk-SK5THGUL.js";import"./chunk-VEULCV6E.js";import"./chunk-BF7ICFF2.js";import"./chunk-RALLVPMR.js";import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";
import"./chunk-IRU67M2C.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as compare};
