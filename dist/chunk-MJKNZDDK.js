import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a,b,c}from"./chunk-QRC5AOPE.js";import"./chunk-XLIJI6ZP.js";import"./chunk-U4WHGSF7.js";import"./chunk-6TU5Q4TK.js";import"./chunk-NRQP6YRH.js";import"./chunk-5SYQ6NQJ.js";
import"./chunk-ENAASDAD.js";import"./chunk-RVJMEL3M.js";import"./chunk-XITSCQFU.js";import"./chunk-S7A2NC5F.js";import"./chunk-GAOVCWKL.js";import"./chunk-2WIBGGCN.js";
import"./chunk-22EOE5YD.js";import"./chunk-WCDVIEFT.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{c as hashImages,a as nameOf,b as openHasher};
