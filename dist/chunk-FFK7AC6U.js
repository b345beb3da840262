import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url), __filename = "";
import{a}from"./chunk-2DHFVL6K.js";import"./chunk-UXTS7OQ5.js";import"./chunk-T4APMJJD.js";import"./chunk-U4WHGSF7.js";import"./chunk-DWDLW3IF.js";import"./chunk-CPFV6LAD.js";
import"./chunk-Q2MVGZ7H.js";import"./chunk-Q6ZUMBXR.js";import"./chunk-RVJMEL3M.js";import"./chunk-GG6NHVQC.js";import"./chunk-C4PCV6SA.js";import"./chunk-LI7OL7P7.js";
import"./chunk-BBCCYHAP.js";import"./chunk-22EOE5YD.js";import"./chunk-RIQ4M3MM.js";import"./chunk-RMSYMMWM.js";import"./chunk-EOWDN356.js";export{a as compare};
