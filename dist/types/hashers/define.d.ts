import type * as Type from "typebox/type";
import type { Hash } from "../metrics/index.ts";
import type { NativePackage } from "../native/pinned.ts";
import type { Environment } from "../support/environment.ts";
import type { BaseRule } from "./base-rule.ts";
import type { Subject } from "./subject.ts";
/** Finishes a hash without the subject. Running several of these back to back keeps a model in the processor's caches. */
export type PendingHash = () => Promise<Hash>;
export type HashFunction = (subject: Subject) => Hash | PendingHash | Promise<Hash | PendingHash>;
export declare function finishHash(result: ReturnType<HashFunction>): Promise<Hash>;
/** A file that a hasher's results depend on. */
export interface Dependency {
    /** The keys that lead to its path in the options. */
    key: (string | number)[];
    /** As the spec gives it. */
    path: string;
    /** Whether it may be a folder or a glob as well as a file. */
    pattern?: boolean;
}
/** What is wrong with options that their schema allows. */
export interface OptionProblem {
    key: (string | number)[];
    message: string;
}
/** Turns a path of the spec into one that opens. */
export type Resolve = (path: string) => string;
export type Log = (line: string) => void;
type Values<Options extends Type.TProperties> = Type.Static<Type.TObject<Options>>;
export interface Hasher<Name extends string = string, Options extends Type.TProperties = Type.TProperties> {
    type: Name;
    /** One line, for the reference page and for editors. */
    doc: string;
    options: Type.TObject<Options>;
    /** Part of the fingerprint. Raise it whenever the same pixels and options can give another hash. */
    revision: number;
    /** The native package that it loads besides sharp. */
    native?: NativePackage;
    check?(options: Values<Options>): OptionProblem[];
    defaultThreshold(options: Values<Options>): number | undefined;
    /** The files that the spec names. The fingerprint covers the content of each one that is not a pattern. */
    files?(options: Values<Options>): Dependency[];
    /** The words among its options that may or may not be paths. */
    mentions?(options: Values<Options>): string[];
    /** The files, folders and globs that the spec says do not decide its hashes. */
    excludes?(options: Values<Options>): string[];
    /** The user's scripts that the spec names. They are copied into a base commit that is older than the spec. */
    wrapper?(options: Values<Options>): string[];
    /** How it is run as a base. Without a rule, every base that would have to run it is refused. */
    baseRule?: BaseRule<Values<Options>>;
    /** What else decides its hashes, such as files that those files name. In the fingerprint it replaces options of the same key. */
    identify?(options: Values<Options>, resolve: Resolve, log?: Log): Promise<Record<string, unknown>>;
    /** Downloads what it needs, once, before any worker opens it. Workers get the options that it returns. */
    prepare?(options: Values<Options>, log?: Log): Promise<Values<Options>>;
    /** The size of its model, if it has one. */
    modelBytes?(options: Values<Options>, resolve: Resolve, log?: Log): Promise<number>;
    /** False when its hashes may depend on something that its fingerprint does not cover. */
    cacheable?(options: Values<Options>): boolean;
    /** Whether it is a trained model, whose stored hashes need only keep matching, not stay the same. */
    learned?: boolean;
    /** Whether it runs the user's code, whose answers may depend on what no fingerprint covers. */
    ownCode?: boolean;
    /** Set if only its answers show its metric. With hashes of any other metric, the spec must give a threshold. */
    defaultThresholdMetric?: string;
    /** The names of the hashers that it combines. Such a hasher is not run itself. */
    members?(options: Values<Options>): string[];
    /** Runs once in each worker. `env` is for the processes that it starts. */
    open(options: Values<Options>, resolve: Resolve, env?: Environment): HashFunction | Promise<HashFunction>;
}
export declare function defineHasher<const Name extends string, Options extends Type.TProperties>(definition: Omit<Hasher<Name, Options>, "options"> & {
    options: Options;
}): Hasher<Name, Options>;
export {};
