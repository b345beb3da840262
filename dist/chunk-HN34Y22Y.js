import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{e as a,f as b}from"./chunk-XJTO2SF2.js";import"./chunk-TFVUHRE7.js";import"./chunk-4Y6CDJGR.js";import"./chunk-O4NJT2FH.js";import"./chunk-H2ETWSGF.js";import"./chunk-D5U6O6ZS.js";
import"./chunk-XEXXZ7GE.js";import"./chunk-FNALFXDT.js";import"./chunk-GLWT66J5.js";import"./chunk-ZMAWBXHV.js";import"./chunk-IXRFAG7M.js";import"./chunk-DNLT75T6.js";
import"./chunk-U2D6E5E4.js";import"./chunk-4YLGQZI4.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";import"./chunk-JG6GLIDP.js";
import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import"./chunk-YDKMUVU7.js";import"./chunk-SK5THGUL.js";import"./chunk-VEULCV6E.js";
import"./chunk-BF7ICFF2.js";import"./chunk-RALLVPMR.js";import"./chunk-IOB4YRCL.js";import"./chunk-2YCM2K3L.js";import"./chunk-IRU67M2C.js";import"./chunk-TVE5SGZT.js";
import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{b as renderError,a as renderMarkdown};
