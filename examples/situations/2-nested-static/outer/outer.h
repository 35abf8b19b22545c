#pragma once

// Negative if the GPU fails.
int quadruple(int value);
