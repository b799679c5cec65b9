/// Gives a register of bitboards the operators of a `u64`, each by one instruction.
/// The register's own `proven!` says why its instructions exist.
macro_rules! operators {
    ($register:ident: $($operator:ident $method:ident $intrinsic:ident;)*) => {
        $(
            impl std::ops::$operator for $register {
                type Output = Self;

                #[inline(always)]
                fn $method(self, other: Self) -> Self {
                    Self(proven!($intrinsic(self.0, other.0)))
                }
            }

            impl std::ops::$operator<u64> for $register {
                type Output = Self;

                #[inline(always)]
                fn $method(self, other: u64) -> Self {
                    self.$method(self.splat(other))
                }
            }
        )*

        impl std::ops::Not for $register {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ u64::MAX
            }
        }
    };
}

pub(super) use operators;
