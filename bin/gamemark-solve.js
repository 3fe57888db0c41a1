#!/usr/bin/env node
import '../dist/gamemark-solve.js';
