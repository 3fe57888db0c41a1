export default {
  test: {
    include: ['{apps,packages}/*/test/**/*.test.ts'],
    css: true,
    // Tests start compilers and servers; a time-out only guards against a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
};
