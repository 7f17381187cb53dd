// Installing from a git URL builds everything again, so that is in tests/recipes.
import { describePackage } from "./support/package.mjs";
import { packed } from "./support/project.mjs";

describePackage("npm pack", () => [packed()]);
