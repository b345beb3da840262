import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{b as a,c as b,d as c}from"./chunk-DPHTF7E3.js";import"./chunk-WLYARX2C.js";import"./chunk-GLWT66J5.js";import"./chunk-IXRFAG7M.js";import"./chunk-J6VVZDGS.js";import"./chunk-XMEHL4NN.js";
import"./chunk-NV2KKFTB.js";import"./chunk-Q4JTKZYF.js";import"./chunk-7BIN3YBL.js";import"./chunk-ZQOUNHHT.js";import"./chunk-WLQCH3TA.js";import"./chunk-KNKA7U5M.js";
import"./chunk-CTCDGLFP.js";import"./chunk-NGNAF5I2.js";import"./chunk-H3NI3HNZ.js";import"./chunk-JQVSOES3.js";import"./chunk-TVE5SGZT.js";import"./chunk-RMSYMMWM.js";
import"./chunk-EOWDN356.js";export{c as hashImages,a as nameOf,b as openHasher};
