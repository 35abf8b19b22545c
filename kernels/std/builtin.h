/* Stands for headers whose device functions NVRTC has built in, and whose macros platform.h has. */
