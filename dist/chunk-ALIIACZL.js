import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{l as a}from"./chunk-GNLGS7KP.js";import"./chunk-TEAKKECJ.js";import"./chunk-7AABV5Z3.js";import"./chunk-SO4YSOUS.js";import"./chunk-ESHCXQM5.js";import"./chunk-HPQZGKED.js";
import"./chunk-CZ5G373B.js";import"./chunk-CGRLZ3MK.js";import"./chunk-H2ETWSGF.js";import"./chunk-WKJLTVBX.js";import"./chunk-4ERVKAQT.js";import"./chunk-E55EAA25.js";
import"./chunk-YRSGTKHT.js";import"./chunk-DPOX65YT.js";import"./chunk-XEXXZ7GE.js";import"./chunk-LWAMIYKY.js";import"./chunk-AAMWQ2IX.js";import"./chunk-YJK53ONZ.js";
import"./chunk-GLWT66J5.js";import"./chunk-ZMAWBXHV.js";import"./chunk-QBJAJYHT.js";import"./chunk-GUE2GH2J.js";import"./chunk-IXRFAG7M.js";import"./chunk-QH7VFK4K.js";
import"./chunk-U2D6E5E4.js";import"./chunk-SSPLV6VH.js";import"./chunk-FZ44KUML.js";import"./chunk-HPF4OA7Z.js";import"./chunk-4HEBOWTA.js";import"./chunk-N3NJNTOW.js";
import"./chunk-JG6GLIDP.js";import"./chunk-EP44AEAS.js";import"./chunk-MYMWKKLM.js";import"./chunk-GJ4EZRKU.js";import"./chunk-2KZMPFXA.js";import"./chunk-I7JCHBWW.js";
import"./chunk-VEULCV6E.js";import"./chunk-BF7ICFF2.js";import"./chunk-RALLVPMR.js";import"./chunk-WXQLSIVM.js";import"./chunk-2YCM2K3L.js";import"./chunk-IRU67M2C.js";
import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as renderHtml};
