import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-5IPC3DIK.js";import"./chunk-YIAUMDEE.js";import"./chunk-74VW2YAY.js";import"./chunk-EISPJ3HG.js";import"./chunk-NRQP6YRH.js";import"./chunk-J3UBDYBX.js";
import"./chunk-ENAASDAD.js";import"./chunk-RVJMEL3M.js";import"./chunk-QUIQXEQG.js";import"./chunk-S7A2NC5F.js";import"./chunk-GAOVCWKL.js";import"./chunk-2WIBGGCN.js";
import"./chunk-PTRDDGIT.js";import"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{c as hashImages,a as nameOf,b as openHasher};
